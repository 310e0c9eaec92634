/** Checks of GPUs, NVSwitches and the PCI bus. */
@NullMarked
package org.railscope.internal.checks.gpu;

import org.jspecify.annotations.NullMarked;
