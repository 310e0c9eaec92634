/** Checks of the network between the hosts. */
@NullMarked
package org.railscope.internal.checks.fabric;

import org.jspecify.annotations.NullMarked;
