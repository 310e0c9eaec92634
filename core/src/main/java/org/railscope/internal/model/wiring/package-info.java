/** How each host is wired: its GPUs, RDMA ports and network interfaces, joined. What the input does not tell is null or empty. */
@NullMarked
package org.railscope.internal.model.wiring;

import org.jspecify.annotations.NullMarked;
