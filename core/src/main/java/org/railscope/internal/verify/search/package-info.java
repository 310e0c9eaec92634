/** Schedules pairwise bandwidth tests, and finds the parts that explain the slow ones. */
@NullMarked
package org.railscope.internal.verify.search;

import org.jspecify.annotations.NullMarked;
