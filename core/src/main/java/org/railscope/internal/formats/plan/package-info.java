/** Reads cabling plans. */
@NullMarked
package org.railscope.internal.formats.plan;

import org.jspecify.annotations.NullMarked;
