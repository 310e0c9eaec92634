/** Follows a job's failed transfers through the InfiniBand fabric to a cable. */
@NullMarked
package org.railscope.internal.checks.join;

import org.jspecify.annotations.NullMarked;
