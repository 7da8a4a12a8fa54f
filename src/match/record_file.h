/* A small file that is one record, rewritten in place. Its checksum shows a torn read. */
#pragma once

#include "journal/record.h"

bool record_file_read(int file, int type, record_layout *layout, void *object);
bool record_file_write(int file, int type, record_layout *layout, void *object);
