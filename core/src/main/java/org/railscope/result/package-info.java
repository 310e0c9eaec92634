/** What railscope answers. With {@code org.railscope.api}, this is the public Java API. */
@NullMarked
package org.railscope.result;

import org.jspecify.annotations.NullMarked;
