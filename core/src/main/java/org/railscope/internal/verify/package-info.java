/** The acceptance ladder, judged on recorded evidence. */
@NullMarked
package org.railscope.internal.verify;

import org.jspecify.annotations.NullMarked;
