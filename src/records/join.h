/* Makes one of two guests' folders' records, for a guest who brings earlier runs to their key. */
#pragma once

/* Where both have a file, `to` gets the best of the two, and the one in `from` goes. */
void records_join(const char *from, const char *to);
