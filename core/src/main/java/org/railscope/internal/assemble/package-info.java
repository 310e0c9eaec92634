/** Joins what was read into one cluster: ranks to hosts, files to hosts, stamps to one clock. */
@NullMarked
package org.railscope.internal.assemble;

import org.jspecify.annotations.NullMarked;
