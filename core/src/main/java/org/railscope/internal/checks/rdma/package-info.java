/** Checks of a host's RDMA ports. */
@NullMarked
package org.railscope.internal.checks.rdma;

import org.jspecify.annotations.NullMarked;
