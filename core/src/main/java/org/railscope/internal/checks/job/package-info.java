/** Checks of a job, its ranks and its scheduler. */
@NullMarked
package org.railscope.internal.checks.job;

import org.jspecify.annotations.NullMarked;
