/** Finds where a hang starts, by comparing how far each rank got. */
@NullMarked
package org.railscope.internal.checks.hang;

import org.jspecify.annotations.NullMarked;
