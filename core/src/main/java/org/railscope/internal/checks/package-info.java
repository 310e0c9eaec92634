/** Pure functions from the cluster to candidate findings. The diagnosis decides which of them hold. */
@NullMarked
package org.railscope.internal.checks;

import org.jspecify.annotations.NullMarked;
