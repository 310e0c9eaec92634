/** The map of names: chains from GPU to cable, the site's inventory, searches and drift. */
@NullMarked
package org.railscope.internal.map;

import org.jspecify.annotations.NullMarked;
