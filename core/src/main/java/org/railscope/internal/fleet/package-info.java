/** Reduces snapshots to profiles, compares them with the majority, and writes a gate from one. */
@NullMarked
package org.railscope.internal.fleet;

import org.jspecify.annotations.NullMarked;
