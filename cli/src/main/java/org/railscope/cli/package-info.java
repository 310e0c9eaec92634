/** The command line: parse, call, print. It is not part of the Java API. */
@NullMarked
package org.railscope.cli;

import org.jspecify.annotations.NullMarked;
