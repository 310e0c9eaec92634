/** Immutable facts about a cluster, each with where it was read. */
@NullMarked
package org.railscope.internal.model;

import org.jspecify.annotations.NullMarked;
