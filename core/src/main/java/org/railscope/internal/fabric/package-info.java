/** Graph algorithms on a fabric: paths, credit loops, cabling and balance. */
@NullMarked
package org.railscope.internal.fabric;

import org.jspecify.annotations.NullMarked;
