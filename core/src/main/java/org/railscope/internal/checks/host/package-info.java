/** Checks of a host's software and settings. */
@NullMarked
package org.railscope.internal.checks.host;

import org.jspecify.annotations.NullMarked;
