/** What a packet capture holds, before it is judged. */
@NullMarked
package org.railscope.internal.model.wire;

import org.jspecify.annotations.NullMarked;
