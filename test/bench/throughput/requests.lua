-- Sends the requests in a file round and round: a line each, with tabs between the parts.
local requests, sent, threads, first_serial = {}, 0, {}, 0
local SERIAL = "###############"
refused, last_refusal = 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  first_serial = tonumber(args[2])
  for line in io.lines(args[1]) do
    local method, path, authorization, body = line:match("^(.-)\t(.-)\t(.-)\t(.*)$")
    local headers = { Authorization = authorization ~= "" and authorization or nil }
    if body == "" then body = nil else headers["Content-Type"] = "application/json" end
    table.insert(requests, wrk.format(method, path, headers, body))
  end
end

function request()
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
    '{"answers":%d,"microseconds":%d,"unanswered":%d,"refused":%d,"lastRefusal":%d}',
    summary.requests, summary.duration, errors.connect + errors.read + errors.write + errors.timeout,
    threads[1]:get("refused"), threads[1]:get("last_refusal")
  ))
end
