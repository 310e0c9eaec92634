/** Judges what a packet capture holds. */
@NullMarked
package org.railscope.internal.checks.wire;

import org.jspecify.annotations.NullMarked;
