-- What test_neovim.py's scripts are written with. They run in every Neovim from 0.7.

local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 5), "gave up waiting for " .. what)
end

-- Waits until a buffer's findings have these codes, and gives each one's line and bytes, from 0.
function Findings(codes, buffer)
  local places
  wait_for("the findings " .. table.concat(codes, ", "), function()
    local found = {}
    places = {}
    for i, d in ipairs(vim.diagnostic.get(buffer or 0)) do
      found[i], places[i] = d.code, { d.lnum, d.col, d.end_col }
    end
    return vim.deep_equal(found, codes)
  end)
  return places
end

function Open(name)
  vim.cmd("edit " .. vim.fn.fnameescape(name))
  wait_for("the server", function()
    local clients = vim.lsp.get_clients and vim.lsp.get_clients({ bufnr = 0 })
    local _, client = next(clients or vim.lsp.buf_get_clients(0))
    return client ~= nil and client.initialized
  end)
end

function Type(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "tx", false)
end

-- Presses the key that goes to a definition, and gives the file and line that it led to.
function Jump()
  local before = vim.fn.bufnr()
  Type("<C-]>")
  wait_for("another file", function() return vim.fn.bufnr() ~= before end)
  return { vim.fn.expand("%:t"), vim.fn.line(".") }
end

-- Presses K, and gives the text of the window that opens.
function Hover()
  Type("K")
  wait_for("a hover", function() return #vim.api.nvim_list_wins() > 1 end)
  local window = vim.api.nvim_list_wins()[2]
  local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true)
  vim.api.nvim_win_close(window, true)
  return table.concat(lines, "\n")
end

-- Types some keys and then Ctrl-X Ctrl-O, and gives the words that the menu offers.
function Complete(keys)
  local words
  local function look()
    if vim.fn.pumvisible() == 0 then return vim.defer_fn(look, 5) end
    words = vim.tbl_map(function(item) return item.word end, vim.fn.complete_info().items)
    vim.api.nvim_input("<C-e><Esc>")
  end
  vim.o.completeopt = "menuone,noselect"
  vim.defer_fn(look, 5)
  local all = vim.api.nvim_replace_termcodes(keys .. "<C-x><C-o>", true, false, true)
  vim.api.nvim_feedkeys(all, "tx!", false)
  return words
end

function Run(script)
  local succeeded, result = xpcall(dofile, debug.traceback, script)
  if not succeeded then
    io.stderr:write(result)
    vim.cmd("cquit")
  end
  vim.fn.writefile({ vim.fn.json_encode(result) }, "result.json")
  vim.cmd("qall!")
end
