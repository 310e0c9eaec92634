/** Takes snapshots of hosts, and redacts them. No other package starts a process. */
@NullMarked
package org.railscope.internal.collect;

import org.jspecify.annotations.NullMarked;
