/** Readers for the NVIDIA driver and its tools. */
@NullMarked
package org.railscope.internal.formats.gpu;

import org.jspecify.annotations.NullMarked;
