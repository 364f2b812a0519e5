-- Sends the requests in a file round and round: a line each, with tabs between the parts.
local ffi = require("ffi")
ffi.cdef("struct moment { long seconds, microseconds; }; int gettimeofday(struct moment *, void *);")

local SERIAL = "###############"
local requests, sent, threads, moment = {}, 0, {}, ffi.new("struct moment")
local first_serial, sending_ends
refused, last_refusal = 0, 0

local function now()
  ffi.C.gettimeofday(moment, nil)
  return tonumber(moment.seconds) + tonumber(moment.microseconds) / 1e6
end

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local method, path, authorization, body = line:match("^(.-)\t(.-)\t(.-)\t(.*)$")
    local headers = { Authorization = authorization ~= "" and authorization or nil }
    if body == "" then body = nil else headers["Content-Type"] = "application/json" end
    table.insert(requests, wrk.format(method, path, headers, body))
  end
  first_serial, sending_ends = tonumber(args[2]), now() + tonumber(args[3])
end

function request()
  if now() > sending_ends then return "" end
  sent = sent + 1
  local text = requests[sent % #requests + 1]
  local from, to = text:find(SERIAL, 1, true)
  if not from then return text end
  -- The number is as long as what it replaces, so Content-Length stays right.
  return text:sub(1, from - 1) .. string.format("%.0f", first_serial + sent) .. text:sub(to + 1)
end

-- wrk's own count of errors leaves out redirects.
function response(status)
  if status < 200 or status > 299 then refused, last_refusal = refused + 1, status end
end

function done(summary)
  local errors = summary.errors
  print(string.format(
    '{"answers":%d,"unanswered":%d,"refused":%d,"lastRefusal":%d}',
    summary.requests, errors.connect + errors.read + errors.write + errors.timeout,
    threads[1]:get("refused"), threads[1]:get("last_refusal")
  ))
end
