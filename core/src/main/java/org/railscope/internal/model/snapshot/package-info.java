/** What a snapshot says about its own collection. */
@NullMarked
package org.railscope.internal.model.snapshot;

import org.jspecify.annotations.NullMarked;
