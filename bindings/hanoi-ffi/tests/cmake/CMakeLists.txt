# A user's project. WAY says how it gets hanoi: from an installed copy, or from CHECKOUT.

cmake_minimum_required(VERSION 3.21)
project(user_of_hanoi C)

if(WAY STREQUAL "find_package")
  include(requests.cmake)
  find_package(hanoi REQUIRED)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(hanoi SOURCE_DIR "${CHECKOUT}")
  FetchContent_MakeAvailable(hanoi)
else()
  add_subdirectory("${CHECKOUT}" _deps/hanoi-build EXCLUDE_FROM_ALL)
endif()

add_executable(shared ../../examples/classic.c)
target_link_libraries(shared PRIVATE hanoi::hanoi)

add_executable(static ../../examples/classic.c)
target_link_libraries(static PRIVATE hanoi::static)

set_target_properties(shared PROPERTIES INSTALL_RPATH "$ORIGIN/../lib;@loader_path/../lib")
install(TARGETS shared)
install(IMPORTED_RUNTIME_ARTIFACTS hanoi::hanoi LIBRARY DESTINATION lib)
