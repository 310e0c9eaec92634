/** What benchmarks measured, before any judgement. */
@NullMarked
package org.railscope.internal.model.benchmark;

import org.jspecify.annotations.NullMarked;
