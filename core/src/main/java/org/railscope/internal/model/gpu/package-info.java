/** Facts about GPUs, NVSwitches and the PCI bus. */
@NullMarked
package org.railscope.internal.model.gpu;

import org.jspecify.annotations.NullMarked;
