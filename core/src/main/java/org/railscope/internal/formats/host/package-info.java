/** Readers for a host's software and settings. */
@NullMarked
package org.railscope.internal.formats.host;

import org.jspecify.annotations.NullMarked;
