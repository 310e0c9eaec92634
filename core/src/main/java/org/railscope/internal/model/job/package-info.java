/** Facts about jobs and their ranks. */
@NullMarked
package org.railscope.internal.model.job;

import org.jspecify.annotations.NullMarked;
