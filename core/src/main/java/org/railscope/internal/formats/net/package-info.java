/** Readers of the tools that list network interfaces and their neighbours. */
@NullMarked
package org.railscope.internal.formats.net;

import org.jspecify.annotations.NullMarked;
