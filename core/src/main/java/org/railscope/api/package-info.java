/** The public Java API: one method per command. Start at {@link org.railscope.api.Railscope}. */
@NullMarked
package org.railscope.api;

import org.jspecify.annotations.NullMarked;
