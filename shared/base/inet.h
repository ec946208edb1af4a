// inet.h: the system's declarations of BSD sockets and of the text of IP addresses, which differ only in their place.
#pragma once

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif
