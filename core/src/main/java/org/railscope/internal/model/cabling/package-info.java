/** Cables as an installer sees them, on InfiniBand and Ethernet alike, and the plan that they should follow. */
@NullMarked
package org.railscope.internal.model.cabling;

import org.jspecify.annotations.NullMarked;
