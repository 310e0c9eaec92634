/** From paths, archives and pipes to unwrapped lines of text. All size limits are here. */
@NullMarked
package org.railscope.internal.input;

import org.jspecify.annotations.NullMarked;
