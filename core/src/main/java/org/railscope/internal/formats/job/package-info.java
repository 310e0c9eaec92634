/** Readers for what jobs, their libraries and their schedulers print. */
@NullMarked
package org.railscope.internal.formats.job;

import org.jspecify.annotations.NullMarked;
