/** Readers for the PCI bus. */
@NullMarked
package org.railscope.internal.formats.pci;

import org.jspecify.annotations.NullMarked;
