/** Says whether a benchmark's result is normal for the hardware that it ran on. */
@NullMarked
package org.railscope.internal.checks.benchmark;

import org.jspecify.annotations.NullMarked;
