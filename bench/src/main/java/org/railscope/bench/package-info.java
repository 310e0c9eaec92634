/** Measures whole runs of the launcher beside their peers. */
@NullMarked
package org.railscope.bench;

import org.jspecify.annotations.NullMarked;
