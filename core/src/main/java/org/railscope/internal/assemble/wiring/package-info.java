/** Joins what the listings of a host say into its wiring: by PCI address, GUID and MAC, never by numbering. */
@NullMarked
package org.railscope.internal.assemble.wiring;

import org.jspecify.annotations.NullMarked;
