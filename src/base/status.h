/* The exit statuses that all the programs share. */
#pragma once

enum status { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_TRY_LATER = 75 };
