/** Facts about RDMA adapters. */
@NullMarked
package org.railscope.internal.model.rdma;

import org.jspecify.annotations.NullMarked;
