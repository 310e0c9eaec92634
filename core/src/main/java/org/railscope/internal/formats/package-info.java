/** One reader per tool, from lines to facts. Readers judge nothing. */
@NullMarked
package org.railscope.internal.formats;

import org.jspecify.annotations.NullMarked;
