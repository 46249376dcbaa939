cmake_minimum_required(VERSION 3.13)
project(user_of_hanoi C)

find_package(hanoi 999 QUIET)
if(hanoi_FOUND)
  message(FATAL_ERROR "a request for a later version was accepted")
endif()
find_package(hanoi 0.1 REQUIRED)
find_package(hanoi REQUIRED)

add_executable(shared ../../examples/classic.c)
target_link_libraries(shared PRIVATE hanoi::hanoi)

add_executable(static ../../examples/classic.c)
target_link_libraries(static PRIVATE hanoi::static)
