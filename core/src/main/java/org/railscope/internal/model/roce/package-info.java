/** An Ethernet fabric that carries RoCE: what its hosts and switches print, and the graph that is joined from it. */
@NullMarked
package org.railscope.internal.model.roce;

import org.jspecify.annotations.NullMarked;
