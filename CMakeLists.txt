# For FetchContent and add_subdirectory: has Cargo build the C library, and gives it as hanoi::hanoi
# (shared) and hanoi::static, as find_package(hanoi) does for an installed copy.

cmake_minimum_required(VERSION 3.20...3.31)
project(hanoi LANGUAGES C)

find_program(HANOI_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)
set(HANOI_RUST_TARGET "" CACHE STRING "Rust's name for the platform, if it is not Cargo's default")

set(out "${PROJECT_BINARY_DIR}/cargo/${HANOI_RUST_TARGET}/release")
cmake_path(NORMAL_PATH out)
set(archive libhanoi.a)
set(import_library "")
set(soname "")
set(cargo_flags "")
set(rustc_flags "")
# Cargo makes the shared library as `built`, and programs ask for it as `shared`.
if(WIN32)
  set(built hanoi.dll)
  set(shared hanoi.dll)
  set(system_libs ntdll userenv ws2_32 dbghelp)
  if(MINGW)
    set(import_library "${out}/libhanoi.dll.a")
  else()
    set(import_library "${out}/hanoi.dll.lib")
    set(archive hanoi.lib)
  endif()
elseif(APPLE)
  set(built libhanoi.dylib)
  set(shared libhanoi.0.dylib)
  set(soname @rpath/${shared})
  set(rustc_flags -Clink-arg=-Wl,-install_name,${soname})
  set(system_libs m)
else()
  set(built libhanoi.so)
  set(shared libhanoi.so.0)
  set(soname ${shared})
  set(rustc_flags -Clink-arg=-Wl,-soname,${soname})
  set(system_libs m pthread ${CMAKE_DL_LIBS})
endif()

if(HANOI_RUST_TARGET)
  set(cargo_flags --target ${HANOI_RUST_TARGET})
  if(NOT MSVC)
    list(APPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
  endif()
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile hanoi, set HANOI_RUST_TARGET to one of `rustup target list`")
endif()

# It runs in every build, since Cargo knows best what is out of date. Cargo cannot reach the job
# server that MAKEFLAGS names, and would warn of it.
add_custom_target(hanoi_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS
    "${HANOI_CARGO}" rustc --release --locked -p hanoi-ffi
    --target-dir "${PROJECT_BINARY_DIR}/cargo" ${cargo_flags} -- ${rustc_flags}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${out}/${built}" "${PROJECT_BINARY_DIR}/${shared}"
  BYPRODUCTS "${PROJECT_BINARY_DIR}/${shared}" "${out}/${archive}" ${import_library}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

add_library(hanoi::hanoi SHARED IMPORTED GLOBAL)
set_target_properties(hanoi::hanoi PROPERTIES
  IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/${shared}"
  IMPORTED_IMPLIB "${import_library}"
  IMPORTED_SONAME "${soname}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(hanoi::hanoi hanoi_cargo)

add_library(hanoi::static STATIC IMPORTED GLOBAL)
set_target_properties(hanoi::static PROPERTIES
  IMPORTED_LOCATION "${out}/${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  INTERFACE_LINK_LIBRARIES "${system_libs}")
add_dependencies(hanoi::static hanoi_cargo)
