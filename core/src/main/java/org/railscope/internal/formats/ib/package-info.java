/** Readers for the tools that look at a whole InfiniBand subnet. */
@NullMarked
package org.railscope.internal.formats.ib;

import org.jspecify.annotations.NullMarked;
