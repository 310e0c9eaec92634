/** Readers for the RDMA tools of a host. */
@NullMarked
package org.railscope.internal.formats.rdma;

import org.jspecify.annotations.NullMarked;
