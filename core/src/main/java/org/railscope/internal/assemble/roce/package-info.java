/** Joins the listings of Ethernet NICs and switches into one fabric. */
@NullMarked
package org.railscope.internal.assemble.roce;

import org.jspecify.annotations.NullMarked;
