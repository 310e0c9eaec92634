/** Joins the dumps of InfiniBand tools into one fabric, and notes where they are cut off or disagree. */
@NullMarked
package org.railscope.internal.assemble.fabric;

import org.jspecify.annotations.NullMarked;
