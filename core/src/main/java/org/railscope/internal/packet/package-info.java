/** Captures to headers and flows. One mutable packet is decoded in place, so that reading allocates nothing for each frame. */
@NullMarked
package org.railscope.internal.packet;

import org.jspecify.annotations.NullMarked;
